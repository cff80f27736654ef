"GameInfo"
{
	game		"citadel"
	title		"Sample game"

	FileSystem
	{
		SearchPaths
		{
			Game_UILanguage		citadel_*LANGUAGE*
			Game_LowViolence	citadel_lv

			// modmend - Start
			Game		citadel/modmend
			Mod		citadel
			Write		citadel
			// modmend - End
			Game				citadel/addons
			Mod					citadel
			Write				citadel
			Game				citadel
			Game				core
		}
	}
}
